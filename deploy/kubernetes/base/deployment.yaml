apiVersion: apps/v1
kind: Deployment
metadata:
  name: snakeladder
  labels:
    app.kubernetes.io/name: snakeladder
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: snakeladder
  template:
    metadata:
      labels:
        app.kubernetes.io/name: snakeladder
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      # They would add variables that begin with SNAKELADDER_, as the flags' own do.
      enableServiceLinks: false
      # The preStop pause, the 10 s that a shutdown may take, and a margin.
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: snakeladder
          image: snakeladder
          args: [serve]
          env:
            - {name: SNAKELADDER_LISTEN, value: "0.0.0.0:50051"}
            - {name: SNAKELADDER_METRICS_LISTEN, value: "0.0.0.0:9090"}
            - {name: SNAKELADDER_API_KEYS, value: /etc/snakeladder/keys/keys.txt}
            - {name: SNAKELADDER_TLS_CERT, value: /etc/snakeladder/tls/tls.crt}
            - {name: SNAKELADDER_TLS_KEY, value: /etc/snakeladder/tls/tls.key}
            - {name: SNAKELADDER_LOG_FORMAT, value: json}
            # With no CPU limit, the default would follow the node's cores and not the request.
            - {name: SNAKELADDER_THREADS, value: "1"}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9090}
          # Over HTTP, since the kubelet's gRPC probes cannot speak TLS.
          startupProbe:
            httpGet: {path: /livez, port: metrics}
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /livez, port: metrics}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Calls still arrive until every proxy has heard that the pod is going.
            preStop:
              sleep: {seconds: 5}
          resources:
            requests:
              cpu: "1"
              memory: 512Mi
            # Enough for floods against all of the default limits at once.
            limits:
              memory: 3072Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          # Whole folders, since a subPath mount never sees a change to its secret.
          volumeMounts:
            - {name: keys, mountPath: /etc/snakeladder/keys, readOnly: true}
            - {name: tls, mountPath: /etc/snakeladder/tls, readOnly: true}
      volumes:
        - name: keys
          secret: {secretName: snakeladder-keys, defaultMode: 0440}
        - name: tls
          secret: {secretName: snakeladder-tls, defaultMode: 0440}
