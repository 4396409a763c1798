"""What the processes that share these records know of each other."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from tiltyard.records.tables.columns import Created, Name, Table, Total


class InstallationRow(Table):
    """There is one. Its id marks the store and the services that belong to these records."""

    __tablename__ = "installation"
    id: Mapped[Name]
    sealed: Mapped[str | None]  # Its id, encrypted with the secret key that a cluster shares.
    store: Mapped[str | None]  # The bucket or folder that was last seen to bear its id.
    created_at: Mapped[Created]


class WorkerRow(Table):
    """A process that runs jobs. Without its row it counts as dead, and may finish nothing."""

    __tablename__ = "workers"
    id: Mapped[Name]
    beats: Mapped[Total]
    created_at: Mapped[Created]


class LockRow(Table):
    """Something that one worker at a time may do."""

    __tablename__ = "holds"
    name: Mapped[Name]
    worker_id: Mapped[str] = mapped_column(ForeignKey("workers.id", ondelete="CASCADE"))
