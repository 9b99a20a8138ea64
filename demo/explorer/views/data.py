"""The database itself: a diagram of its keys, and each table's columns and rows."""

import streamlit as st

from bridge_core.database.reading import quoted
from bridge_core.database.schema import Column, Schema
from bridge_core.explain.diagram import around, keys_dot
from bridge_core.explain.markup import chip, muted, notice, table, tag
from explorer import engine
from explorer.sources import Source
from explorer.widgets import modes, show

PAGE = 500


def draw(source: Source, _question: str) -> None:
    schema = source.db.schema
    show(tag("p", source.description), *(notice("note", note) for note in schema.notes))
    with st.container(horizontal=True):
        mode = modes("Data view", ("Diagram", "Rows", "Columns"))
        chosen = max(schema.tables, key=lambda table: len(schema.keys_of[table.name]))
        if mode != "Diagram" or around(schema, chosen) != schema.tables:
            tables = {table.name: table for table in schema.tables}
            key = f"table {source.key}"
            first = schema.tables.index(chosen)
            name = st.selectbox("Table", tables, first, key=key, label_visibility="collapsed", width=280)
            chosen = tables[name]
        if mode == "Rows":
            size = "" if chosen.row_count is None else f" of {chosen.row_count:,}"
            page = 1
            if chosen.row_count is None or chosen.row_count > PAGE:
                last = chosen.row_count and -(-chosen.row_count // PAGE)
                page = st.number_input(
                    "Page", 1, last, key=f"page {chosen.name}", label_visibility="collapsed", width=130
                )
    if mode == "Diagram":
        shown = around(schema, chosen)
        extent = (
            ""
            if shown == schema.tables
            else f" This is {len(shown)} of {len(schema.tables)} tables: one and its neighbours."
        )
        key = "Primary keys are underlined. An arrow is a foreign key, dashed if we inferred it."
        show(muted(key, extent))
        st.graphviz_chart(keys_dot(schema, shown))
    elif mode == "Rows":
        start = (page - 1) * PAGE
        result = engine.rows(source, f"SELECT * FROM {quoted(chosen.name)} LIMIT {PAGE} OFFSET {start}")
        st.dataframe(result.display_frame(), hide_index=True, row_height=28, placeholder="NULL")
        show(
            muted(f"Rows {start + 1:,} to {start + len(result.rows):,}{size}." if result.rows else "No rows.")
        )
    else:
        rows = (
            (chip(c.name, "column"), c.kind, c.declared_type or "–", _remarks(schema, c))
            for c in chosen.columns
        )
        show(table(("Column", "Holds", "Declared as", "Remarks"), rows))


def _remarks(schema: Schema, column: Column) -> str:
    remarks = [
        f"refers to {key.references[key.columns.index(column)]}" + " (inferred)" * key.inferred
        for key in schema.keys_of[column.table]
        if column in key.columns
    ]
    facts = {
        "primary key": column.primary_key,
        "numbers stored as text": column.numbers_as_text,
        "some values missing": column.has_missing,
    }
    return "; ".join([fact for fact, holds in facts.items() if holds] + remarks)
