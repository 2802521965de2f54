from gmcalc.launch import start

start()
