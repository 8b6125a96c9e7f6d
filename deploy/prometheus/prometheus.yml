global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: puzzlemill
    authorization:
      credentials_file: /run/secrets/token
    # A name has an address for each of its containers.
    dns_sd_configs:
      - {names: [aggregator], type: A, port: 8080}
      - {names: [ingest], type: A, port: 8081}
      - {names: [worker], type: A, port: 8082}
