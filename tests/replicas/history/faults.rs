use rustix::process::Signal;
use tokio::time::timeout;

use super::{ROLLS_BETWEEN_FAULTS, workload::Workload};
use crate::{
    common::PATIENCE,
    rig::{Break, Cluster, Replica},
};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Kill,
    /// After a commit, and before its callers are answered.
    KillInMidWrite,
    FreezeInMidWrite,
    CrashDatabase,
    CutConnections,
    SilenceConnections,
    /// Between a commit and the database's reply.
    LoseReplies,
}

impl Fault {
    pub const ALL: [Self; 7] = [
        Self::Kill,
        Self::KillInMidWrite,
        Self::FreezeInMidWrite,
        Self::CrashDatabase,
        Self::CutConnections,
        Self::SilenceConnections,
        Self::LoseReplies,
    ];

    pub async fn strike(self, replica: &mut Replica, cluster: &mut Cluster, workload: &Workload) {
        match self {
            Self::Kill => kill(replica).await,
            Self::KillInMidWrite => {
                let _stalled = soon(replica.relay.stall_next_commit()).await;
                kill(replica).await;
            }
            Self::FreezeInMidWrite => {
                let _stalled = soon(replica.relay.stall_next_commit()).await;
                replica.service.signal(Signal::STOP);
                workload.rolls(ROLLS_BETWEEN_FAULTS / 3).await;
                replica.service.signal(Signal::CONT);
            }
            Self::CrashDatabase => {
                cluster.crash();
                cluster.start().await;
            }
            Self::CutConnections => replica.relay.break_all(Break::Close),
            Self::SilenceConnections => replica.relay.break_all(Break::Silence),
            Self::LoseReplies => {
                for _ in 0..20 {
                    soon(replica.relay.lose_next_reply()).await;
                }
            }
        }
    }
}

async fn kill(replica: &mut Replica) {
    replica.service.signal(Signal::KILL);
    replica.restart().await;
}

async fn soon<T>(commit: impl Future<Output = T>) -> T {
    timeout(PATIENCE, commit).await.expect("the replica writes")
}
