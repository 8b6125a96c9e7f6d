apiVersion: apps/v1
kind: Deployment
metadata:
  name: ingest
spec:
  replicas: 2
  selector:
    matchLabels: {app: ingest}
  template:
    metadata:
      labels: {app: ingest}
    spec:
      containers:
        - name: puzzlemill
          args: [ingest]
          resources:
            # Parquet files, archives and workbooks are copied to the temporary folder while they are read.
            # This is room for the largest upload, 16 GiB, and for smaller ones beside it.
            requests: {cpu: 500m, memory: 1Gi, ephemeral-storage: 20Gi}
            limits: {memory: 1536Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: ingest
spec:
  selector: {app: ingest}
  ports:
    - {name: http, port: 8081, targetPort: http}
