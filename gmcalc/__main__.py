from gmcalc.cli.main import start

start()
