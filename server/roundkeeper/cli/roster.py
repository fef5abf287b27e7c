import click


@click.command()
def roster() -> None:
    raise NotImplementedError
