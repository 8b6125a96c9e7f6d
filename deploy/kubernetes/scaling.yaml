# A worker for every 50 batches that wait, up to the number of partitions.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: worker
spec:
  scaleTargetRef: {name: worker}
  minReplicaCount: 1
  maxReplicaCount: 48
  triggers:
    - type: kafka
      metadata:
        bootstrapServers: set-by-kustomize
        consumerGroup: puzzlemill.workers
        topic: puzzlemill.jobs
        lagThreshold: "50"
        offsetResetPolicy: earliest
