//! The calls of `GameService` that hand out and revoke game tokens.

use super::{
    Handlers,
    requests::{self, check},
};
use crate::{
    access::Caller,
    error::{Error, Result},
    games::{Access, Token},
    proto::{
        self, IssueGameTokenRequest, IssueGameTokenResponse, RevokeGameTokensRequest,
        fields::Fields,
    },
    rules::Faults,
};

impl Handlers {
    pub async fn issue(
        &self,
        caller: &Caller,
        request: &IssueGameTokenRequest,
    ) -> Result<IssueGameTokenResponse> {
        let IssueGameTokenRequest { game_id, player_id, with_code, .. } = request;
        let address = caller.game(game_id)?;
        let access = check(|faults| {
            requests::game_id(game_id, faults);
            let access = read_access(request.access, faults);
            match access {
                None if request.access == 0 => faults.add("access", "is required"),
                Some(Access::Roll) => faults.id("player_id", player_id),
                Some(_) if !player_id.is_empty() => {
                    faults.add("player_id", "is only for ACCESS_ROLL")
                }
                _ => {}
            }
            if *with_code && access != Some(Access::Join) {
                faults.add("with_code", "is only for ACCESS_JOIN");
            }
            access.unwrap_or(Access::Watch)
        })?;
        let player = (access == Access::Roll).then(|| player_id.as_str().into());
        let token = self.games.issue_game_token(address, access, player.as_ref()).await?;
        let code = if *with_code { self.games.join_code(&token).await? } else { None };
        Ok(IssueGameTokenResponse { token: token.encode(), join_code: code.unwrap_or_default() })
    }

    /// Gives the new token of a guest's host, who has no key to ask for it with.
    pub async fn revoke(
        &self,
        caller: &Caller,
        request: &RevokeGameTokensRequest,
    ) -> Result<Option<Token>> {
        let address = caller.game(&request.game_id)?;
        let access = check(|faults| {
            requests::game_id(&request.game_id, faults);
            read_access(request.access, faults)
        })?;
        let kinds = match access {
            Some(Access::Host) if caller.token().is_some() && !caller.tenant.is_guests() => {
                return Err(Error::NotAllowed("only an API key revokes ACCESS_HOST"));
            }
            Some(access) => &[access][..],
            None => &[Access::Watch, Access::Join, Access::Roll],
        };
        let host = self.games.revoke_game_tokens(address, kinds).await?;
        Ok((access == Some(Access::Host) && caller.tenant.is_guests()).then_some(host))
    }
}

/// Gives `None` for the unspecified value, and for a number that is not defined, which is a fault.
fn read_access(number: i32, faults: &mut Faults) -> Option<Access> {
    match proto::Access::try_from(number) {
        Ok(proto::Access::Unspecified) => None,
        Ok(proto::Access::Watch) => Some(Access::Watch),
        Ok(proto::Access::Join) => Some(Access::Join),
        Ok(proto::Access::Roll) => Some(Access::Roll),
        Ok(proto::Access::Host) => Some(Access::Host),
        Err(_) => {
            let names = "ACCESS_WATCH, ACCESS_JOIN, ACCESS_ROLL, ACCESS_HOST";
            faults.add("access", format!("{number} is not defined; use one of {names}"));
            None
        }
    }
}
