# promtool test rules deploy/alerts.test.yaml
rule_files: [alerts.yaml]

tests:
  - name: a healthy service fires nothing
    interval: 1m
    input_series:
      - {series: 'snakeladder_ready{job="kubernetes-pods",pod="a"}', values: 1x30}
      - {series: 'snakeladder_ready{job="kubernetes-pods",pod="b"}', values: 0x30}
      - {series: 'snakeladder_calls_total{code="OK"}', values: 0+1000x30}
      - {series: 'snakeladder_calls_total{code="NOT_FOUND"}', values: 0+500x30}
      - {series: 'snakeladder_calls_total{code="UNAVAILABLE"}', values: 0+1x30}
      - {series: 'snakeladder_calls_total{code="RESOURCE_EXHAUSTED"}', values: 0+1x30}
      - {series: snakeladder_refused_connections_total, values: 3x30}
      - {series: 'snakeladder_commit_duration_seconds_bucket{le="0.004"}', values: 0+100x30}
      - {series: 'snakeladder_commit_duration_seconds_bucket{le="+Inf"}', values: 0+100x30}
      - {series: 'snakeladder_deadline_lateness_seconds_bucket{le="0.512"}', values: 0+100x30}
      - {series: 'snakeladder_deadline_lateness_seconds_bucket{le="+Inf"}', values: 0+100x30}
      - {series: snakeladder_broken_files, values: 0x30}
      - {series: snakeladder_guest_storage_bytes, values: 70x30}
      - {series: snakeladder_guest_storage_limit_bytes, values: 100x30}
      - {series: snakeladder_damage_total, values: 0x30}
      - {series: 'snakeladder_task_failures_total{task="clocks"}', values: 0x30}
      - {series: 'snakeladder_webhook_lag_seconds{webhook="a"}', values: 60x30}
      - {series: 'snakeladder_webhook_gaps_total{webhook="a"}', values: 0x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 20m, exp_samples: []}

  - name: each trouble fires its alert
    interval: 1m
    input_series:
      - {series: 'snakeladder_ready{job="kubernetes-pods"}', values: 0x30}
      - {series: 'snakeladder_calls_total{code="OK"}', values: 0+1000x30}
      - {series: 'snakeladder_calls_total{code="UNAVAILABLE"}', values: 0+50x30}
      - {series: 'snakeladder_calls_total{code="RESOURCE_EXHAUSTED"}', values: 0+100x30}
      - {series: 'snakeladder_commit_duration_seconds_bucket{le="0.512"}', values: 0+100x30}
      - {series: 'snakeladder_commit_duration_seconds_bucket{le="+Inf"}', values: 0+100x30}
      - {series: 'snakeladder_deadline_lateness_seconds_bucket{le="2.048"}', values: 0+100x30}
      - {series: 'snakeladder_deadline_lateness_seconds_bucket{le="+Inf"}', values: 0+100x30}
      - {series: snakeladder_broken_files, values: 1x30}
      - {series: snakeladder_guest_storage_bytes, values: 80x30}
      - {series: snakeladder_guest_storage_limit_bytes, values: 100x30}
      - {series: snakeladder_damage_total, values: 0x10 1x20}
      - {series: 'snakeladder_task_failures_total{task="clocks"}', values: 0+1x30}
      - {series: 'snakeladder_webhook_lag_seconds{webhook="a"}', values: 0+60x30}
      - {series: 'snakeladder_webhook_gaps_total{webhook="a"}', values: 0x10 1x20}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="SnakeladderDown"}', value: 1}
          - {labels: '{alertname="SnakeladderCallsFailing"}', value: 1}
          - {labels: '{alertname="SnakeladderShedding"}', value: 1}
          - {labels: '{alertname="SnakeladderCommitsSlow"}', value: 1}
          - {labels: '{alertname="SnakeladderDeadlinesLate"}', value: 1}
          - {labels: '{alertname="SnakeladderFileBroken"}', value: 1}
          - {labels: '{alertname="SnakeladderGuestStorageFilling"}', value: 1}
          - {labels: '{alertname="SnakeladderGameDamaged"}', value: 1}
          - {labels: '{alertname="SnakeladderTaskFailing"}', value: 1}
          - {labels: '{alertname="SnakeladderWebhookBehind"}', value: 1}
          - {labels: '{alertname="SnakeladderWebhookMissedEvents"}', value: 1}

  - name: one failure fires for a while, even if it came before the first scrape
    interval: 1m
    input_series:
      - {series: snakeladder_ready, values: 1x90}
      - {series: snakeladder_damage_total, values: 1x90}
      - {series: 'snakeladder_task_failures_total{task="early"}', values: 1x90}
      - {series: 'snakeladder_task_failures_total{task="late"}', values: 0x5 1x85}
      - {series: 'snakeladder_task_failures_total{task="sound"}', values: 0x90}
    promql_expr_test:
      - expr: count by (alertname, task) (ALERTS{alertstate="firing"})
        eval_time: 10m
        exp_samples:
          - {labels: '{alertname="SnakeladderGameDamaged"}', value: 1}
          - {labels: '{alertname="SnakeladderTaskFailing",task="early"}', value: 1}
          - {labels: '{alertname="SnakeladderTaskFailing",task="late"}', value: 1}
      - {expr: ALERTS, eval_time: 70m, exp_samples: []}
