apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: snakeladder
spec:
  # A block device. SQLite's locks do not hold on a network file system.
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10Gi
