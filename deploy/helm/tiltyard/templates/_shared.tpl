{{- define "tiltyard.labels" -}}
app.kubernetes.io/name: tiltyard
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "tiltyard.variables" -}}
{{- range list "s3_url" "kserve_gpu_type" "kserve_gpu_memory_gb" }}
{{- $_ := required (printf "settings.%s is required" .) (get $.Values.settings .) }}
{{- end }}
{{- range $name, $value := .Values.settings }}
{{- if regexMatch "(_key|_key_id|database_url)$" $name }}
{{- fail (printf "settings.%s is a secret: put TILTYARD_%s in the Secret %s" $name (upper $name) $.Values.secret) }}
{{- end }}
{{- /* As JSON, since Helm would write a million as 1e+06. */}}
{{- $text := kindIs "string" $value | ternary $value (toJson $value) }}
TILTYARD_{{ upper $name }}: {{ kindIs "slice" $value | ternary (join "," $value) $text | quote }}
{{- end }}
TILTYARD_DEPLOYER: kserve
TILTYARD_KSERVE_SECRET: {{ .Values.secret | quote }}
TILTYARD_KSERVE_SERVICE_ACCOUNT: {{ .Release.Name }}-models
{{- end }}
