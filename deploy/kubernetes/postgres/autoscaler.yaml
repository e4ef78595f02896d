apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: snakeladder
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: snakeladder}
  minReplicas: 3
  # Each replica takes connections to the database: see docs/postgres.md before raising this.
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
  behavior:
    # Each pod that goes sends its streams to the others, so let them go slowly.
    scaleDown:
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
