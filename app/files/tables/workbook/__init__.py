"""Tables in xlsx, xls and ods workbooks."""
