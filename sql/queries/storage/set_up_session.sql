SET timezone = 'UTC'; SET datestyle = ISO; SET jit = off; SET statement_timeout = %s;
SET tcp_keepalives_idle = 60; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 6;
SET tcp_user_timeout = 300000
