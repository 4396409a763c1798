apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
  labels: {{- include "tiltyard.labels" . | nindent 4 }}
spec:
  selector: {{- include "tiltyard.labels" . | nindent 4 }}
    app.kubernetes.io/component: api
  ports:
    - {name: http, port: 8642, targetPort: http}
