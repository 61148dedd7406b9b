"""`tdrs import`: from instruments and a workbook to TDRS-2027 packs."""
