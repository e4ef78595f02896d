//! No other role can use the store, even on a host that grants every new object to the public.

use crate::{
    common::{Setup, binary, postgres::psql, scripted},
    rig::Cluster,
};

/// As Supabase sets up a project. The table and the function are another program's.
const GENEROUS_HOST: &str = "
    CREATE ROLE anon LOGIN; CREATE ROLE service LOGIN; GRANT ALL ON SCHEMA public TO anon, service;
    SET ROLE service;
    ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon;
    ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON SEQUENCES TO anon;
    ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON ROUTINES TO anon;
    CREATE TABLE todos (id serial); INSERT INTO todos DEFAULT VALUES;
    CREATE FUNCTION is_claimed(todo integer) RETURNS boolean LANGUAGE sql AS 'SELECT true'";

const OPEN_TO_ANON: &str = "
    SELECT relname::text FROM pg_class WHERE relnamespace = 'public'::regnamespace
       AND (relkind = 'r' AND NOT relrowsecurity
            OR has_table_privilege('anon', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE'))
    UNION ALL
    SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = 'public'::regnamespace
       AND has_function_privilege('anon', oid, 'EXECUTE')
    ORDER BY 1";
const ANOTHER_PROGRAMS: &str = "is_claimed(integer)\ntodos\ntodos_id_seq";

async fn generous_host() -> Cluster {
    let server = Cluster::started().await;
    server.sql(GENEROUS_HOST);
    server
}

fn url_for(role: &str, server: &Cluster) -> String {
    server.url().replace("postgres@", &format!("{role}@"))
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_new_store_is_closed_to_other_roles_and_another_programs_objects_stay_open() {
    let server = generous_host().await;
    let service = Setup::on(&url_for("service", &server)).start().await;
    service.caller().create("friday", scripted(10, &[1]), &["ann", "bob"]).await;
    service.caller().play_out("friday").await;
    assert_eq!(server.sql(OPEN_TO_ANON), ANOTHER_PROGRAMS);

    // `pg_restore` has this effect.
    server.sql("GRANT ALL ON ALL TABLES IN SCHEMA public TO anon");
    let counts = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM todos)";
    assert_eq!(psql(&url_for("anon", &server), counts), "0|1");

    server.sql("CREATE ROLE backup LOGIN");
    server.sql("GRANT pg_read_all_data TO backup; ALTER ROLE backup BYPASSRLS");
    assert_eq!(psql(&url_for("backup", &server), counts), "1|1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_store_that_an_earlier_release_left_open_is_closed() {
    let server = generous_host().await;
    let url = url_for("service", &server);
    psql(&url, include_str!("../service/released/store-2-postgres.sql"));
    assert!(server.sql(OPEN_TO_ANON).contains("games"));
    let _service = Setup::on(&url).start().await;
    assert_eq!(server.sql(OPEN_TO_ANON), ANOTHER_PROGRAMS);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_copy_is_closed_before_it_is_served() {
    let (server, source) = (generous_host().await, Setup::on_sqlite());
    source.start().await.caller().create("friday", scripted(10, &[1]), &[]).await;
    let url = url_for("service", &server);
    let copied = binary().args(["copy", "--from", &source.store, "--to", &url]).output().unwrap();
    assert!(copied.status.success(), "{copied:?}");
    assert_eq!(server.sql(OPEN_TO_ANON), ANOTHER_PROGRAMS);
}
