# A worker for every 8 jobs that wait, up to the number of partitions. The job of a split takes seconds.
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
        lagThreshold: "8"
        offsetResetPolicy: earliest
