# The number of replicas is left to scaling.yaml.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: {app: worker}
  template:
    metadata:
      labels: {app: worker}
    spec:
      containers:
        - name: puzzlemill
          args: [worker, --threads, "4"]
          resources:
            # A part for S3 waits in the temporary folder until it is whole: up to two for each thread.
            requests: {cpu: "4", memory: 1Gi, ephemeral-storage: 8Gi}
            limits: {memory: 1536Mi}
