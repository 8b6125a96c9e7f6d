apiVersion: 1
providers:
  - name: puzzlemill
    options: {path: /etc/grafana/provisioning/dashboards}
