-- Gives the statements that close the store to every role but its owner. The schema may be shared,
-- so an object counts as ours only if the migrations in $1 name it: a routine together with its
-- first parameter.
--
-- Row security with no policy hides every row from the other roles. Unlike a revocation, it
-- outlasts pg_restore, which applies the default privileges again.
WITH home (schema, migrations) AS (
    SELECT relnamespace, regexp_replace($1, '[(][[:space:]]+', '(', 'g')
    FROM pg_class WHERE oid = 'store_format'::regclass
),
tables AS (
    SELECT oid FROM pg_class, home
    WHERE relnamespace = schema AND strpos(migrations, format(' TABLE %s (', relname)) > 0
),
sequences AS (
    SELECT objid AS oid FROM pg_depend JOIN pg_sequence ON seqrelid = objid
    WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE tables)
),
objects (name, owner, grants) AS (
    SELECT 'TABLE ' || oid::regclass, relowner, relacl FROM pg_class
    WHERE oid IN (TABLE tables UNION TABLE sequences)
    UNION ALL
    SELECT 'ROUTINE ' || oid::regprocedure, proowner, coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc, home WHERE pronamespace = schema
     AND strpos(migrations, format(' %s(%s', proname, coalesce(proargnames[1] || ' ', ')'))) > 0
)
SELECT format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', oid::regclass) FROM tables
UNION
SELECT format('REVOKE ALL ON %s FROM %s CASCADE', name,
              CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
FROM objects, aclexplode(grants) WHERE grantee <> owner
