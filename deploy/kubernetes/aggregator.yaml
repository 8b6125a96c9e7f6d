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
            # A comparison keeps unpaired rows in the temporary folder: 10 GB for 100 million Sudokus.
            requests: {cpu: "1", memory: 1Gi, ephemeral-storage: 10Gi}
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
