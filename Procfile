web: roundkeeper serve
worker: roundkeeper worker
