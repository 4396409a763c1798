# The models' pods run as this account, which has no rights in the cluster. KServe finds the bucket's key through it.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Release.Name }}-models
  labels: {{- include "tiltyard.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.models.serviceAccountAnnotations }}
automountServiceAccountToken: false
{{- with .Values.imagePullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- with .Values.models.s3Secret }}
secrets:
  - name: {{ . | quote }}
{{- end }}
{{- if .Values.models.networkPolicy }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-models
  labels: {{- include "tiltyard.labels" . | nindent 4 }}
spec:
  podSelector:
    matchExpressions:
      - {key: tiltyard/installation, operator: Exists}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: 8080
      from:
        - podSelector:
            matchLabels: {{- include "tiltyard.labels" . | nindent 14 }}
        {{- with .Values.models.metricsNamespace }}
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: {{ . | quote }}}
        {{- end }}
{{- end }}
