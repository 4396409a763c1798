"""The InferenceServices of one namespace, what the cluster says of them, and what its refusals mean."""

from collections.abc import Collection

import httpx2
from lightkube import KubeConfig
from lightkube.config import client_adapter
from pydantic import AliasPath, BaseModel, Field

from tiltyard.errors import Conflict, InvalidInput, Outage, TiltyardError
from tiltyard.serving.pools.kserve.manifest import ARTIFACT, GROUP, Document
from tiltyard.settings import Settings

_MODEL = ("status", "modelStatus")


class _Condition(BaseModel, frozen=True):
    type: str
    status: str
    reason: str = ""
    message: str = ""


class ServiceStatus(BaseModel, frozen=True):
    name: str = Field(validation_alias=AliasPath("metadata", "name"))
    uid: str = Field(validation_alias=AliasPath("metadata", "uid"))
    artifact_key: str = Field("", validation_alias=AliasPath("metadata", "labels", ARTIFACT))
    deleted_at: str | None = Field(None, validation_alias=AliasPath("metadata", "deletionTimestamp"))
    url: str | None = Field(None, validation_alias=AliasPath("status", "address", "url"))
    conditions: list[_Condition] = Field([], validation_alias=AliasPath("status", "conditions"))
    transition: str = Field("", validation_alias=AliasPath(*_MODEL, "transitionStatus"))
    last_failure: str = Field("", validation_alias=AliasPath(*_MODEL, "lastFailureInfo", "message"))

    @property
    def ready(self) -> bool:
        return not self.deleted_at and any(each.type == "Ready" and each.status == "True" for each in self.conditions)

    @property
    def failed(self) -> bool:
        return not self.ready and self.transition in ("BlockedByFailedLoad", "InvalidSpec")

    @property
    def reason(self) -> str:
        if self.deleted_at:
            return "An earlier service of that name is still being deleted."
        said = [f"{each.reason} {each.message}".strip() for each in self.conditions if each.status != "True"]
        lines = [*dict.fromkeys(filter(None, said)), *self.last_failure.splitlines()[-12:]]
        silence = "KServe gave no reason." if self.conditions else "KServe never answered. Is its controller running?"
        return "\n".join(line[:400] for line in lines) or silence


class Listing(BaseModel, frozen=True):
    items: list[ServiceStatus]


VERBS = ("get", "list", "create", "patch", "delete")
_API, _PLURAL = f"/apis/{GROUP}/v1beta1", "inferenceservices"


class Cluster:
    def __init__(self, settings: Settings) -> None:
        path = settings.kubeconfig
        try:
            # Never the user's default kubeconfig, which may point at any cluster.
            config = (KubeConfig.from_file(path) if path else KubeConfig.from_service_account()).get()
            assert config
            # lightkube's connection and credentials. Its calls offer neither strict validation nor a delete by uid.
            params = client_adapter.ConnectionParams(timeout=httpx2.Timeout(20, connect=5), trust_env=False)
            self._http = client_adapter.AsyncClient(config, params)
        except Exception as error:  # lightkube lets its parsers' own errors out, and they may quote a token.
            what = f"{path} is missing, or is no whole kubeconfig" if path else "this is no pod with a service account"
            fix = "Give a kubeconfig file that has a current context. Only inside the cluster may it be left out."
            message = f"{what} ({type(error).__name__})."
            raise InvalidInput("invalid_settings", message, fix, field="kubeconfig") from None
        self._server, self.namespace = config.cluster.server, settings.kserve_namespace or config.namespace
        self._services = f"{_API}/namespaces/{self.namespace}/{_PLURAL}"

    async def check(self, name: str, example: Document) -> None:
        kinds = await self._send("GET", _API, tolerated=[404])
        if kinds.is_error or f'"{_PLURAL}"' not in kinds.text:
            raise self._no_crd()
        if missing := [verb for verb in VERBS if not await self._may(verb)]:
            raise self._forbidden(f"this account may not {', '.join(missing)} InferenceServices in {self.namespace}")
        await self.apply(name, example, dry_run=True)

    async def apply(self, name: str, document: Document, *, dry_run: bool = False) -> ServiceStatus:
        params = {"fieldManager": "tiltyard", "force": "true", "fieldValidation": "Strict"}
        params |= {"dryRun": "All"} if dry_run else {}
        return ServiceStatus.model_validate_json(
            (await self._send("PATCH", f"{self._services}/{name}", document, params)).text
        )

    async def get(self, name: str) -> ServiceStatus | None:
        response = await self._send("GET", f"{self._services}/{name}", tolerated=[404])
        return ServiceStatus.model_validate_json(response.content) if response.is_success else None

    async def labelled(self, label: str, value: str) -> list[ServiceStatus]:
        response = await self._send("GET", self._services, params={"labelSelector": f"{label}={value}"})
        return Listing.model_validate_json(response.content).items

    async def delete(self, seen: ServiceStatus) -> None:
        """That very one, and not another that has taken its name since."""
        only = {"preconditions": {"uid": seen.uid}}
        await self._send("DELETE", f"{self._services}/{seen.name}", only, tolerated=[404, 409])

    async def _may(self, verb: str) -> bool:
        wish = {"namespace": self.namespace, "group": GROUP, "resource": _PLURAL, "verb": verb}
        reviews = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
        review = await self._send("POST", reviews, {"spec": {"resourceAttributes": wish}})
        return bool(review.json()["status"]["allowed"])

    async def _send(
        self,
        method: str,
        path: str,
        body: object = None,
        params: dict[str, str] | None = None,
        tolerated: Collection[int] = (),
    ) -> httpx2.Response:
        headers = {"Content-Type": "application/apply-patch+yaml"} if method == "PATCH" else None
        try:
            response = await self._http.request(method, path, json=body, params=params, headers=headers)
        except httpx2.TransportError as error:
            raise self._outage(str(error) or type(error).__name__) from None
        if response.is_success or response.status_code in tolerated:
            return response
        raise self._refusal(response)

    def _refusal(self, response: httpx2.Response) -> TiltyardError:
        status, is_json = response.status_code, "json" in response.headers.get("content-type", "")
        said = str(response.json().get("message") if is_json else response.text)[:500]
        if status == 401:
            fix = "Renew the token or certificate in the kubeconfig."
            return Conflict("kubernetes_refused", f"{self._server} refused the credentials.", fix, field="kubeconfig")
        if status == 403:
            return self._forbidden(said)
        if status == 404 and said.startswith("namespaces "):
            message, fix = f"there is no namespace {self.namespace}.", "Create it, or correct its name."
            return Conflict("kubernetes_no_namespace", message, fix, field="kserve_namespace")
        if status == 404:
            return self._no_crd()
        # A field that the CRD lacks is answered with a 500.
        if (status >= 500 or status in (409, 429)) and "field not declared in schema" not in said:
            return self._outage(f"{status} {said}")
        fix = "Check the kserve settings, and that KServe is version 0.20 or later."
        return Conflict("kserve_rejected", f"the cluster rejected the InferenceService: {said}", fix)

    def _forbidden(self, what: str) -> Conflict:
        fix = f"Check that the namespace exists, and bind a Role there that may {', '.join(VERBS)} {_PLURAL}.{GROUP}."
        return Conflict("kubernetes_forbidden", f"{what}.", fix, field="kserve_namespace")

    def _no_crd(self) -> Conflict:
        return Conflict("kserve_missing", f"{self._server} lacks the CRD {_PLURAL}.{GROUP}.", "Install KServe there.")

    def _outage(self, reason: str) -> Outage:
        fix = "Check that it is up, and its address and certificate in the kubeconfig."
        return Outage("kubernetes_unreachable", f"the Kubernetes API at {self._server} doesn't answer: {reason}", fix)
