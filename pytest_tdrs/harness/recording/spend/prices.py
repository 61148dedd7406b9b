"""What tokens cost: the settings' rate, else nothing on loopback, else genai-prices' rate."""

from datetime import UTC, datetime
from typing import Any

from pytest_tdrs.harness.recording.network import host_of, is_local
from pytest_tdrs.harness.recording.providers.replies import TokenCounts
from pytest_tdrs.harness.settings.model import Price


def at_rate(price: Price, usage: TokenCounts) -> float | None:
    if usage.input is None or usage.output is None:
        return None
    cached = min(usage.cached or 0, usage.input)
    cached_rate = price.input if price.cached_input is None else price.cached_input
    fresh = usage.input - cached
    return (fresh * price.input + cached * cached_rate + usage.output * price.output) / 1e6


def cost(usage: TokenCounts, name: str, url: str, price: Price | None) -> float | None:
    """One call's cost. A listed rate holds only at the host that lists it."""
    if price:
        return at_rate(price, usage)
    if is_local(host_of(url)):
        return 0.0
    return _listed(usage, name, provider_api_url=url if host_of(url) else None)


def project(
    input_tokens: int, cached_tokens: int, output_tokens: int, calls: int, model_name: str
) -> float | None:
    """What the same tokens would cost on `model` or `provider:model`, at noon UTC today.

    It prices the mean call, because rates rise with the length of one prompt, not of a run.
    """
    provider, _, name = model_name.rpartition(":")
    calls = max(calls, 1)
    mean = TokenCounts(
        *(round(total / calls) for total in (input_tokens, cached_tokens, output_tokens))
    )
    noon = datetime.now(UTC).replace(hour=12, minute=0)
    each = _listed(mean, name, provider_id=provider or None, genai_request_timestamp=noon)
    return None if each is None else each * calls


def prices_date() -> str:
    """The list has dated rates but no date of its own, so its version stands beside the day."""
    from importlib.metadata import version

    return f"{datetime.now(UTC):%Y-%m-%d}, as listed in genai-prices {version('genai-prices')}"


def _listed(usage: TokenCounts, name: str, **how: Any) -> float | None:
    if usage.input is None or usage.output is None:
        return None
    import genai_prices

    cached = min(usage.cached or 0, usage.input)
    counts = genai_prices.Usage(
        input_tokens=usage.input,
        cache_read_tokens=cached,
        cache_write_tokens=min(usage.cache_written, usage.input - cached),
        output_tokens=usage.output,
    )
    try:
        return float(genai_prices.calc_price(counts, name, **how).total_price)
    except (LookupError, ValueError):
        return None
