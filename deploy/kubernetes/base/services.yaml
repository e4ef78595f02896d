apiVersion: v1
kind: Service
metadata:
  name: snakeladder
  labels:
    app.kubernetes.io/name: snakeladder
spec:
  selector:
    app.kubernetes.io/name: snakeladder
  ports:
    # Not named grpc, which meshes and gateways take to mean gRPC in the clear.
    - {name: tls, port: 50051, targetPort: grpc}
---
# Resolves to every ready pod, for clients that spread their own calls, and for Prometheus.
apiVersion: v1
kind: Service
metadata:
  name: snakeladder-headless
  labels:
    app.kubernetes.io/name: snakeladder
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: snakeladder
  ports:
    - {name: tls, port: 50051, targetPort: grpc}
    - {name: metrics, port: 9090, targetPort: metrics}
