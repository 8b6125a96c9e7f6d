# One replica: there is one aggregator to a topic prefix.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: aggregator
spec:
  replicas: 1
  serviceName: aggregator
  selector:
    matchLabels: {app: aggregator}
  template:
    metadata:
      labels: {app: aggregator}
    spec:
      containers:
        - name: puzzlemill
          args: [aggregator, --data-dir, /data, --ingest, "http://ingest:8081"]
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 1536Mi}
          volumeMounts:
            - {name: store, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: store
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 200Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: aggregator
spec:
  # Stored results can be read while Kafka is away.
  publishNotReadyAddresses: true
  selector: {app: aggregator}
  ports:
    - {name: http, port: 8080, targetPort: http}
