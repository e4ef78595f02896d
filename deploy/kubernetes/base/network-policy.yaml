apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: snakeladder
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: snakeladder
  policyTypes: [Ingress, Egress]
  ingress:
    # From anywhere, since a call needs TLS and a key.
    - ports:
        - {port: grpc}
    # The metrics need no key.
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
      ports:
        - {port: metrics}
  egress:
    # DNS.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    # An OpenTelemetry collector.
    - to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
      ports:
        - {port: 4317}
        - {port: 4318}
