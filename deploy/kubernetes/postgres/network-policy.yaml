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
    # The usual ports of PostgreSQL and PgBouncer. Every other is blocked, so if your database's URL
    # names another, as a managed one's often does, put it here. Add `to` once you know the address.
    - ports:
        - {port: 5432}
        - {port: 6432}
