# A task with a shell, and a grader in Python. Both need a sandbox; `claw doctor` says whether there is one.
format: claw-task/1
name: Sum sales by region
labels: {scenario: Data_Analytics/Business_Intelligence, capabilities: [Code_Manipulation], complexity: L1}
prompt: >-
  Add up sales.csv by region into totals.json: one object, from the region's name in lower case to its total,
  with the largest first.
world: {now: 2026-05-04T09:00}
workspace: files
shell: true

checks:
  - {name: The totals are right, file: totals.json, json: {north: 150.5, south: 60, west: 45.25}}
grader: grader.py

reference:
  - call: Bash
    with:
      command: |
        python3 -c "
        import collections, csv, json
        totals = collections.Counter()
        for row in csv.DictReader(open('sales.csv')):
            totals[row['region'].strip().lower()] += float(row['amount'])
        json.dump(dict(totals.most_common()), open('totals.json', 'w'))"
  - say: The totals are in totals.json.

wrong:
  any order:
    - {call: Write, with: {file_path: totals.json, content: '{"west": 45.25, "south": 60, "north": 150.5}'}}
