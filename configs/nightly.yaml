# A report to run every night. Try three nights, and open the last:
#
#   reportgen configs/nightly.yaml --as-of 2026-03-01
#   reportgen configs/nightly.yaml --as-of 2026-03-02
#   reportgen configs/nightly.yaml --as-of 2026-03-03
#
# docs/nightly.md goes on from here to a schedule.
title: Delivery times
subtitle: The last 28 days
author: Operations
source: Simulated deliveries

data:
  # An empty SQLite database: the query makes up 12 deliveries a day, so the example runs on any date.
  # For your own, write  url: ${DATABASE_URL}  and a query like
  #   select * from deliveries where day > date(:as_of, '-28 days') and day <= :as_of
  url: "sqlite://"
  query: |
    with recursive
      counter(n) as (select 0 union all select n + 1 from counter where n < 28 * 12 - 1),
      slots as (select cast(julianday(:as_of) as integer) * 12 + 11 - n as id, date(:as_of, -(n / 12) || ' days') as day
                from counter),
      -- Squaring modulo a prime scrambles each delivery's id, the same way every night.
      seeds as (select id, day, (id % 999983) * (id % 999983) % 999983 + 12345 as s from slots),
      draws as (select id, day, s * s % 1000003 as a, s * s % 999979 as b, s * s % 999961 as c from seeds),
      trips as (select id, day, 1 + a % 140 / 10.0 as km, 1 + b % 6 as parcels, c % 4 = 0 as rain,
                       (a * a % 1009 + b * b % 1013 + c * c % 1019 + a * b % 1021) / 1015.0 - 2 as noise,
                       abs(id / 12 % 120 - 60) / 60.0 as roadworks
                from draws)
    select day, km, parcels, rain,
           case when id % 97 > 0 then round(9 + (2 + roadworks) * km + 1.5 * parcels + 4 * rain + 7 * noise, 1) end
             as minutes
    from trips order by id

labels: {minutes: Delivery time (min), km: Distance (km), parcels: Parcels, rain: Rain}
models:
  Time: {formula: minutes ~ km + parcels + rain, se: HC3}
sections: [summary, models, diagnostics]

output: out/deliveries-{date}.pdf
require: {min_rows: 300, max_dropped: 0.05, fresh: {column: day, days: 1}}
history: {keep: 30}

# email: {to: [ops@example.org], from: reports@example.org, server: "${SMTP_URL}", when: change}
