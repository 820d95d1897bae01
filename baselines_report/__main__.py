from baselines_report.cli import main

raise SystemExit(main())
