# Needs a Kafka cluster, KEDA, and the image of ../Dockerfile: on the nodes, or in a registry that newName
# gives below. The first command makes the namespace; the pods wait for the secret of the second.
#   kubectl apply -k deploy/kubernetes
#   kubectl -n puzzlemill create secret generic puzzlemill --from-literal=PUZZLEMILL_TOKEN=...
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: puzzlemill
resources: [namespace.yaml, ingest.yaml, worker.yaml, aggregator.yaml, scaling.yaml]

images:
  - name: puzzlemill
    newTag: 1.0.0

configMapGenerator:
  - name: puzzlemill
    literals:
      - PUZZLEMILL_BOOTSTRAP_SERVERS=kafka.kafka.svc:9092
      - PUZZLEMILL_REPLICATION=3
      - PUZZLEMILL_HOST=0.0.0.0
      - PUZZLEMILL_PORT=8080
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
