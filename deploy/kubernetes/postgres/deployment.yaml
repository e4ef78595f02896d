apiVersion: apps/v1
kind: Deployment
metadata:
  name: snakeladder
spec:
  # The autoscaler sets the replicas. A number here would undo its work at each apply.
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    spec:
      containers:
        - name: snakeladder
          env:
            - name: SNAKELADDER_STORE
              valueFrom:
                secretKeyRef: {name: snakeladder-postgres, key: url}
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: snakeladder
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: snakeladder
