apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: snakeladder-postgres
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: snakeladder
  policyTypes: [Egress]
  egress:
    # PostgreSQL and PgBouncer. Add `to` once you know where yours are.
    - ports:
        - {port: 5432}
        - {port: 6432}
