import pytest
from sqlite_files import open_script

from bridge_core.database import profiling

CUSTOMERS = (
    "CREATE TABLE customers (id INT, name); INSERT INTO customers VALUES (1, 'Al'), (2, 'Bo'), (3, 'Cy');"
)


def keys(db):
    return {
        f"{list(key.columns)} {'~' if key.inferred else '='} {list(key.references)}"
        for key in db.schema.foreign_keys
    }


def test_declared_keys_with_mistakes(tmp_path):
    db = open_script(
        tmp_path,
        """CREATE TABLE p (k INT PRIMARY KEY); CREATE TABLE pair (x, y, PRIMARY KEY (y, x));
        CREATE VIEW v AS SELECT 1 AS k;
        CREATE TABLE c (
            a REFERENCES P (K), b REFERENCES p, c REFERENCES p (absent), d REFERENCES absent (k), e, f,
            g REFERENCES v, FOREIGN KEY (a) REFERENCES p (k), FOREIGN KEY (e, f) REFERENCES pair
        );""",
    )
    assert keys(db) == {"[c.a] = [p.k]", "[c.b] = [p.k]", "[c.c] = [p.k]", "[c.e, c.f] = [pair.y, pair.x]"}
    assert [column.name for column in db.schema.table("c").columns if column.foreign_key] == list("abcef")


@pytest.mark.parametrize(
    "name", ["customer_id", "CustomerID", "customerid", "billing_customer_id", "customer"]
)
def test_inferred_from_a_name_and_values(tmp_path, name):
    orders = f"CREATE TABLE orders (id, {name} TEXT); INSERT INTO orders VALUES (1, 3), (2, 3), (3, '');"
    assert keys(open_script(tmp_path, CUSTOMERS + orders)) == {f"[orders.{name}] ~ [customers.id]"}


@pytest.mark.parametrize(("name", "cell"), [("customer_id", 77), ("quantity", 2), ("num_customers", 3)])
def test_a_name_or_small_numbers_alone_are_not_enough(tmp_path, name, cell):
    orders = f"CREATE TABLE orders (id, {name}); INSERT INTO orders VALUES (1, {cell}), (2, {cell});"
    assert keys(open_script(tmp_path, CUSTOMERS + orders)) == set()


def test_inferred_from_distinctive_values(tmp_path):
    db = open_script(
        tmp_path,
        """CREATE TABLE ports (code TEXT); INSERT INTO ports VALUES ('OSL'), ('LIM'), ('NBO'), ('AKL');
        CREATE TABLE trips (n INT, origin TEXT);
        INSERT INTO trips VALUES (1, 'OSL'), (2, 'LIM'), (3, 'NBO');""",
    )
    assert keys(db) == {"[trips.origin] ~ [ports.code]"}


def test_inferred_from_names_without_rows_beside_declared_keys(tmp_path):
    db = open_script(
        tmp_path,
        """CREATE TABLE categories (id INT PRIMARY KEY); CREATE TABLE shops (id INT PRIMARY KEY);
        CREATE TABLE staff (id PRIMARY KEY, manager_id, category_id, shop_id REFERENCES shops);""",
    )
    assert keys(db) == {
        "[staff.shop_id] = [shops.id]",
        "[staff.category_id] ~ [categories.id]",
        "[staff.manager_id] ~ [staff.id]",
    }


def test_two_equally_good_parents_give_no_key(tmp_path):
    script = "CREATE TABLE old_team (id PRIMARY KEY); CREATE TABLE new_team (id PRIMARY KEY);"
    assert keys(open_script(tmp_path, script + "CREATE TABLE games (team_id);")) == set()


def test_values_beyond_the_sample_of_a_large_parent(tmp_path):
    last = profiling.SAMPLE_ROWS + 50
    db = open_script(
        tmp_path,
        f"""CREATE TABLE users (id); CREATE TABLE posts (user_id);
        INSERT INTO posts VALUES ({last}), ({last});
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {last})
        INSERT INTO users SELECT i FROM n;""",
    )
    assert keys(db) == {"[posts.user_id] ~ [users.id]"}
