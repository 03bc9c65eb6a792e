# Sourced by scripts that need throwaway databases on loopback. They go when the script ends.
# Each start_ function exports the variable by which tests find that server.

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }

free_port() {
  python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

start_postgresql() {
  local port
  port=$(free_port)
  postgresql=$(printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -1 | xargs dirname)
  mkdir "$data/postgresql"
  echo "$password" >"$data/password"
  [ "$(id -u)" != 0 ] || chown postgres "$data/postgresql" "$data/password"
  chmod 600 "$data/password"
  as_owner "$postgresql/initdb" -D "$data/postgresql" -U lookup --pwfile="$data/password" \
    -A scram-sha-256 -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null
  as_owner "$postgresql/pg_ctl" -D "$data/postgresql" -l "$data/postgresql/log" -w -s start \
    -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
  PGPASSWORD=$password "$postgresql/createdb" -h 127.0.0.1 -p "$port" -U lookup lookup
  export CACHED_LOOKUP_TEST_POSTGRESQL="jdbc:postgresql://127.0.0.1:$port/lookup?user=lookup&password=$password"
}

start_mariadb() {
  local port options=(--no-defaults --datadir="$data/mariadb" --user="$(id -un)")
  local client=(mariadb --no-defaults --socket="$data/mariadb.sock")
  port=$(free_port)
  mariadb-install-db "${options[@]}" --skip-test-db >/dev/null
  /usr/sbin/mariadbd "${options[@]}" --bind-address=127.0.0.1 --port="$port" --socket="$data/mariadb.sock" \
    --character-set-server=utf8mb4 --innodb-flush-log-at-trx-commit=0 >"$data/mariadb.log" 2>&1 &
  mariadb_pid=$!
  until "${client[@]}" -e 'select 1' >/dev/null 2>&1; do
    kill -0 "$mariadb_pid" 2>/dev/null || { cat "$data/mariadb.log" && exit 1; }
    sleep 0.2
  done
  "${client[@]}" -e "create database lookup; grant all on *.* to lookup@'127.0.0.1' identified by '$password'"
  export CACHED_LOOKUP_TEST_MARIADB="jdbc:mariadb://127.0.0.1:$port/lookup?user=lookup&password=$password"
}

stop_databases() {
  if [ -e "$data/postgresql/postmaster.pid" ]; then
    as_owner "$postgresql/pg_ctl" -D "$data/postgresql" -m immediate -s stop || true
  fi
  if [ -n "${mariadb_pid-}" ]; then
    kill "$mariadb_pid" && wait "$mariadb_pid" || true
  fi
  rm -rf "$data"
}

data=$(mktemp -d)
chmod 711 "$data"
password=$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')
trap stop_databases EXIT
