"""Shorthands for tests of what is read from files."""

from support import merged


def saved(folder, spec, data, suffix="csv", **predictions):
    """The spec with its data and predictions as files. Text is written as it is."""
    paths = {name: folder / f"{name}.{suffix}" for name in ("data", *predictions)}
    for name, content in {"data": data, **predictions}.items():
        if isinstance(content, str):
            paths[name].write_text(content, "utf-8")
        else:
            getattr(content, f"to_{'excel' if suffix == 'xlsx' else suffix}")(paths[name], index=False)
    candidates = [{"name": name, "predictions": paths[name]} for name in predictions]
    return merged(spec, {"data": {"path": paths["data"]}, "candidates": candidates})


def account(results):
    return results.to_dict()["study"]["data"]["account"]


def counts(results):
    found = results.to_dict()["study"]["counts"]
    assert sum(found.values()) == 2 * found["read"]
    return found


def warning(results, code):
    """The message and remedy of a check that warns; else nothing."""
    check = next(check for check in results.to_dict()["checks"] if check["code"] == code)
    return f"{check['message']} {check['remedy']}" if check["outcome"] == "warn" else ""
