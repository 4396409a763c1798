apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
  labels: {{- include "tiltyard.labels" . | nindent 4 }}
data: {{- include "tiltyard.variables" . | trim | nindent 2 }}
