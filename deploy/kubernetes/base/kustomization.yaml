# What both variants share. It has no store, so apply ../sqlite or ../postgres.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - services.yaml
  - network-policy.yaml
images:
  - name: snakeladder
    newTag: 0.1.0
