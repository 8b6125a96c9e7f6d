# Needs a Kafka cluster, KEDA, and the image of ../Dockerfile: on the nodes, or in a registry that newName
# gives below. The first command makes the namespace; the pods wait for the secret of the second.
#   kubectl apply -k deploy/kubernetes
#   kubectl -n puzzlemill create secret generic puzzlemill --from-literal=PUZZLEMILL_TOKEN=...
# For S3, add AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY to that secret, or give the pods a role.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: puzzlemill
resources: [namespace.yaml, ingest.yaml, worker.yaml, aggregator.yaml, scaling.yaml]

images:
  - name: puzzlemill
    newTag: 2.0.0

configMapGenerator:
  - name: puzzlemill
    literals:
      - PUZZLEMILL_BOOTSTRAP_SERVERS=kafka.kafka.svc:9092
      - PUZZLEMILL_REPLICATION=3
      - PUZZLEMILL_HOST=0.0.0.0
      - PUZZLEMILL_PORT=8080
      # Where runs with --results may read and write, with commas between several. Name your own bucket.
      # - PUZZLEMILL_ALLOW_LOCATION=s3://books/corpora,s3://books/results
      # - AWS_REGION=us-east-1
      # - AWS_ENDPOINT_URL=http://minio.minio.svc:9000
      # The start script sizes the heap by the node's cores, which says nothing about a pod.
      - PUZZLEMILL_JAVA_OPTS=-Xmx1g

patches:
  - path: common.yaml
    target: {kind: Deployment|StatefulSet}

replacements:
  - source: {kind: ConfigMap, fieldPath: data.PUZZLEMILL_BOOTSTRAP_SERVERS}
    targets:
      - select: {kind: ScaledObject}
        fieldPaths: [spec.triggers.0.metadata.bootstrapServers]
