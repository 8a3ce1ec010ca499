import 'session.dart';

/// The optional features of this build.
const features = <Feature>[];
