# What the pods of all three services share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      # Links would set PUZZLEMILL_* variables for any service named puzzlemill.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        # By default, every mount would open the store's files to that group.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: puzzlemill
          image: puzzlemill
          envFrom:
            - configMapRef: {name: puzzlemill}
            - secretRef: {name: puzzlemill}
          ports:
            - {name: http, containerPort: 8080}
          # /health fails while Kafka is away, which a restart would not mend.
          readinessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: {port: http}
            initialDelaySeconds: 20
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
