import 'eval/eval.dart';
import 'session.dart';

/// The optional features of this build.
const features = <Feature>[richEval];
