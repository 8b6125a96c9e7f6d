groups:
  - name: puzzlemill
    rules:
      - alert: PuzzlemillRunStalled
        expr: max(puzzlemill_backlog_puzzles) > 0 unless sum(increase(puzzlemill_verdicts_total[10m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Puzzles are waiting, and no result has been stored for ten minutes.

      - alert: PuzzlemillNoWorkers
        expr: max(puzzlemill_workers) == 0 and max(puzzlemill_backlog_puzzles) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Puzzles are waiting, and no worker is running.

      - alert: PuzzlemillDeadLetters
        expr: sum(increase(puzzlemill_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Messages were set aside on the dead-letter topic, and their puzzles are unknown.

      - alert: PuzzlemillUnknownShareRising
        expr: |
          sum(rate(puzzlemill_verdicts_total{verdict="unknown"}[15m])) / sum(rate(puzzlemill_verdicts_total[15m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of the latest puzzles have run out of time or failed.

      # Each side needs 1,000 puzzles, so that chance alone hardly makes five points.
      - alert: PuzzlemillBpSuccessDropped
        expr: |
          sum by (kind, method) (increase(puzzlemill_bp_successes_total[7d] offset 1h))
            / (sum by (kind, method) (increase(puzzlemill_bp_attempts_total[7d] offset 1h)) >= 1000)
          - sum by (kind, method) (increase(puzzlemill_bp_successes_total[1h]))
            / (sum by (kind, method) (increase(puzzlemill_bp_attempts_total[1h])) >= 1000)
          > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "BP ({{ $labels.method }}) succeeds on {{ $labels.kind }} over five points less often than in the week before."

      - alert: PuzzlemillAggregatorMissing
        expr: absent(puzzlemill_backlog_puzzles)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No aggregator is being scraped, so nothing is stored and the other alerts are blind.
