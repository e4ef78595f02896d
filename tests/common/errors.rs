//! Reads a refusal as a caller would.

use std::fmt::Debug;

use snakeladder::proto::{ErrorReason, batch_result};
use tonic::Status;
use tonic_types::StatusExt;

#[track_caller]
pub fn reason(outcome: &Result<impl Debug, Status>) -> ErrorReason {
    let status = outcome.as_ref().expect_err("the call should be refused");
    let Some(info) = status.get_details_error_info() else { panic!("no ErrorInfo in {status:?}") };
    assert_eq!(info.domain, "snakeladder");
    assert!(!status.message().is_empty());
    ErrorReason::from_str_name(&info.reason).expect("a reason of the contract")
}

#[track_caller]
pub fn metadata(outcome: &Result<impl Debug, Status>, key: &str) -> String {
    let status = outcome.as_ref().expect_err("the call should be refused");
    status.get_details_error_info().expect("an ErrorInfo").metadata[key].clone()
}

#[track_caller]
pub fn faulty_fields(outcome: &Result<impl Debug, Status>) -> Vec<String> {
    assert_eq!(reason(outcome), ErrorReason::InvalidField);
    let details = outcome.as_ref().unwrap_err().get_details_bad_request().expect("a BadRequest");
    details.field_violations.into_iter().map(|violation| violation.field).collect()
}

/// Why a command of a batch failed, if it did.
pub fn failure_reason(result: &batch_result::Result) -> Option<ErrorReason> {
    if let batch_result::Result::Failure(failure) = result { Some(failure.reason()) } else { None }
}
