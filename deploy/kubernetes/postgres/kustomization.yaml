# Three replicas or more, on a PostgreSQL database that you bring.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../base
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
patches:
  - path: deployment.yaml
