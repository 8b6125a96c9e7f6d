# promtool test rules alerts-test.yml
rule_files: [alerts.yml]

tests:
  - name: a healthy pipeline raises nothing
    interval: 1m
    input_series:
      - {series: puzzlemill_backlog_puzzles, values: 900000-1000x60}
      - {series: puzzlemill_workers, values: 3x60}
      - {series: 'puzzlemill_dead_letters_total{service="worker"}', values: 2x60}
      - {series: 'puzzlemill_verdicts_total{verdict="unique"}', values: 0+1000x60}
      - {series: 'puzzlemill_verdicts_total{verdict="unknown"}', values: 0+10x60}
    promql_expr_test:
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 50m, exp_samples: []}

  - name: an idle pipeline without workers raises nothing
    interval: 1m
    input_series:
      - {series: puzzlemill_backlog_puzzles, values: 0x60}
      - {series: puzzlemill_workers, values: 0x60}
    promql_expr_test:
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 50m, exp_samples: []}

  - name: the workers vanish in the middle of a run
    interval: 1m
    input_series:
      - {series: puzzlemill_backlog_puzzles, values: 5000x60}
      - {series: puzzlemill_workers, values: 2x9 0x50}
      - {series: 'puzzlemill_verdicts_total{verdict="unique"}', values: 0+100x9 900x50}
    alert_rule_test:
      - {alertname: PuzzlemillNoWorkers, eval_time: 11m, exp_alerts: []}
      - alertname: PuzzlemillNoWorkers
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Puzzles are waiting, and no worker is running."}
      - {alertname: PuzzlemillRunStalled, eval_time: 15m, exp_alerts: []}
      - alertname: PuzzlemillRunStalled
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Puzzles are waiting, and no result has been stored for ten minutes."}

  - name: a message is set aside, and more and more puzzles stay unknown
    interval: 1m
    input_series:
      - {series: 'puzzlemill_dead_letters_total{service="worker"}', values: 0x9 1x50}
      - {series: 'puzzlemill_verdicts_total{verdict="unique"}', values: 0+1000x60}
      - {series: 'puzzlemill_verdicts_total{verdict="unknown"}', values: 0x19 0+300x40}
    alert_rule_test:
      - alertname: PuzzlemillDeadLetters
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Messages were set aside on the dead-letter topic, and their puzzles are unknown."}
      - {alertname: PuzzlemillUnknownShareRising, eval_time: 20m, exp_alerts: []}
      - alertname: PuzzlemillUnknownShareRising
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over 5% of the latest puzzles have run out of time or failed."}
      - alertname: PuzzlemillAggregatorMissing
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No aggregator is being scraped, so nothing is stored and the other alerts are blind."}

  - name: BP's success drops on one kind, holds on another, and drops on a third of too few puzzles
    interval: 1m
    input_series:
      - {series: 'puzzlemill_bp_attempts_total{kind="sudoku",method="boolean"}', values: 0+100x240}
      - {series: 'puzzlemill_bp_successes_total{kind="sudoku",method="boolean"}', values: 0+80x179 14400+60x60}
      - {series: 'puzzlemill_bp_attempts_total{kind="killer",method="boolean"}', values: 0+100x240}
      - {series: 'puzzlemill_bp_successes_total{kind="killer",method="boolean"}', values: 0+90x240}
      - {series: 'puzzlemill_bp_attempts_total{kind="masyu",method="boolean"}', values: 0+10x240}
      - {series: 'puzzlemill_bp_successes_total{kind="masyu",method="boolean"}', values: 0+8x179 1440x60}
    alert_rule_test:
      - {alertname: PuzzlemillBpSuccessDropped, eval_time: 180m, exp_alerts: []}
      - alertname: PuzzlemillBpSuccessDropped
        eval_time: 230m
        exp_alerts:
          - exp_labels: {severity: warning, kind: sudoku, method: boolean}
            exp_annotations: {summary: "BP (boolean) succeeds on sudoku over five points less often than in the week before."}
