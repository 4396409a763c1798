{{- range $role, $port := dict "api" 8642 "worker" 8643 }}
{{- $own := get $.Values $role }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $.Release.Name }}-{{ $role }}
  labels: {{- include "tiltyard.labels" $ | nindent 4 }}
spec:
  replicas: {{ $own.replicas }}
  selector:
    matchLabels: {{- include "tiltyard.labels" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $role }}
  template:
    metadata:
      labels: {{- include "tiltyard.labels" $ | nindent 8 }}
        app.kubernetes.io/component: {{ $role }}
      annotations:
        checksum/settings: {{ include "tiltyard.variables" $ | sha256sum | quote }}
        prometheus.io/scrape: "true"
        prometheus.io/port: {{ $port | quote }}
    spec:
      serviceAccountName: {{ $.Release.Name }}
      imagePullSecrets: {{ toJson $.Values.imagePullSecrets }}
      # A Service named tiltyard would otherwise set TILTYARD_PORT.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: tiltyard
          image: {{ $.Values.image | quote }}
          args: [{{ eq $role "api" | ternary "serve" "worker" }}, --host, 0.0.0.0, --port, {{ $port | quote }}]
          ports:
            - {name: http, containerPort: {{ $port }}}
          envFrom:
            - configMapRef: {name: {{ $.Release.Name }}}
            - secretRef: {name: {{ $.Values.secret | quote }}}
          env:
            - {name: TILTYARD_RUN_PIPELINE, value: {{ eq $role "worker" | quote }}}
            # Otherwise it would take the node's cores for its own.
            {{- if not $.Values.settings.threads }}
            - name: TILTYARD_THREADS
              valueFrom:
                resourceFieldRef: {resource: requests.cpu}
            {{- end }}
          startupProbe:
            httpGet: {path: /livez, port: http}
            periodSeconds: 5
            failureThreshold: 120
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /livez, port: http}
            timeoutSeconds: 10
            failureThreshold: 6
          resources: {{ toJson $own.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: scratch, emptyDir: {sizeLimit: {{ $own.scratch | quote }}}}
        - {name: tmp, emptyDir: {}}
{{- end }}
