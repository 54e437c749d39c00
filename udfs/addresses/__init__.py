"""Postal addresses: their parts, and their agreement with a gazetteer and a street list."""

from udfs.addresses.columns import parse_addresses
from udfs.addresses.parser import parse_address
from udfs.addresses.places import check_place
from udfs.addresses.streets import check_street

__all__ = ["check_place", "check_street", "parse_address", "parse_addresses"]
